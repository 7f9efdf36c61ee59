package dev.pitwall.bench.race;

import com.sun.management.OperatingSystemMXBean;
import dev.pitwall.core.memory.ByteSizes;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a report says of where it was measured. */
public final class Machine {
    private Machine() {}

    public static String describe() throws IOException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return "%d cores (%s%s), %s of memory, %s %s, Java %s with a heap of %s"
                .formatted(
                        system.getAvailableProcessors(),
                        system.getArch(),
                        processorModel(),
                        ByteSizes.format(system.getTotalMemorySize()),
                        system.getName(),
                        system.getVersion(),
                        Runtime.version(),
                        ByteSizes.format(Runtime.getRuntime().maxMemory()));
    }

    /** Only Linux tells, and not for every processor. */
    private static String processorModel() throws IOException {
        Path description = Path.of("/proc/cpuinfo");
        if (!Files.exists(description)) {
            return "";
        }
        return Files.readAllLines(description).stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> "," + line.substring(line.indexOf(':') + 1))
                .findFirst()
                .orElse("");
    }
}
