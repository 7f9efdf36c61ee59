# shellcheck shell=bash
# Finds the JDK, builds what is stale and chooses the JVM's flags, for every script that starts Pitwall's code.
# Sourcing it sets `root`, `java` and the array `jvm_flags`, and exports JAVA_HOME. It runs on macOS's bash 3.2.

readonly REQUIRED_JAVA=25

fail() {
    printf 'pitwall: %s\n' "$1" >&2
    shift
    [[ $# -eq 0 ]] || printf '  %s\n' "$@" >&2
    exit 1
}

# Takes a folder as the JDK if it is one and is new enough. Its release file tells, in far less time than a JVM would.
accept_jdk() {
    local line
    [[ -x $1/bin/javac && -r $1/release ]] || return 1
    while IFS= read -r line || [[ -n $line ]]; do
        if [[ $line =~ ^JAVA_VERSION=\"(([0-9]+)[^\"]*) ]] && ((BASH_REMATCH[2] >= REQUIRED_JAVA)); then
            java_version=${BASH_REMATCH[1]}
            java=$1/bin/java
            export JAVA_HOME=$1
            return 0
        fi
    done <"$1/release"
    return 1
}

find_jdk() {
    local folder javac
    accept_jdk "${JAVA_HOME:-}" && return
    javac=$(command -v javac) && javac=$(readlink -f "$javac") && accept_jdk "${javac%/bin/javac}" && return
    for folder in \
        "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* \
        /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
        {"${HOME:-}",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
        {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        /home/linuxbrew/.linuxbrew/opt/openjdk*/libexec \
        "${HOME:-}"/{.jdks,.asdf/installs/java,.local/share/mise/installs/java}/*; do
        accept_jdk "$folder" && return
    done
    fail "Pitwall needs JDK $REQUIRED_JAVA or later, and found none. Install one, or point JAVA_HOME at yours:" \
        "Debian, Ubuntu:  sudo apt install openjdk-$REQUIRED_JAVA-jdk-headless" \
        "Fedora:          sudo dnf install java-$REQUIRED_JAVA-openjdk-devel" \
        "macOS:           brew install openjdk" \
        "SDKMAN:          sdk install java $REQUIRED_JAVA-tem"
}

require_maven() {
    command -v mvn >/dev/null || fail "Building Pitwall needs Maven 3.8 or later, and mvn is not on the PATH. Install it:" \
        "Debian, Ubuntu:  sudo apt install maven" \
        "Fedora:          sudo dnf install maven" \
        "macOS:           brew install maven" \
        "SDKMAN:          sdk install maven"
}

maven() {
    require_maven
    (cd "$root" && mvn --batch-mode --no-transfer-progress -Dstyle.color=never "$@" </dev/null)
}

# The JVM decodes arguments and file names by the locale, and falls back to ASCII if any part of it is not installed.
use_unicode_locale() {
    [[ $OSTYPE == linux* ]] || return 0
    case $(locale charmap 2>&1) in
    ANSI_X3.4-1968 | *locale:*) export LC_ALL=C.UTF-8 ;;
    esac
}

choose_jvm_flags() {
    local extra
    jvm_flags=(
        -XX:+UseParallelGC -XX:MaxRAMPercentage=75 -XX:-UsePerfData
        --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
        # The JVM writes to stdout unless told otherwise, and warns of a cache or a page size that it cannot use.
        -Xlog:disable -XX:+DisplayVMOutputToStderr
    )
    [[ $OSTYPE != linux* ]] || jvm_flags+=(-XX:+UseTransparentHugePages)
    read -r -a extra <<<"${PITWALL_JAVA_OPTIONS:-}"
    jvm_flags+=(${extra[@]+"${extra[@]}"})
}

# ensure_built MODULE [TRAINING_CLASS]
#
# Builds a module and those that it needs, unless that is done. Sets `build` to a folder that no later build changes,
# and `classpath` to the jars in it. With a training class, `$build/files.aot` and `$build/tables.aot` are AOT caches of
# what that class ran when it was given `files` and `tables`, and RocksDB's library is unpacked in `$build`.
ensure_built() {
    local module=$1 builds=$root/target/builds/${1##*/}
    if ! is_fresh; then
        require_maven
        mkdir -p "$builds" || fail "cannot build in $root"
        (
            lock_builds
            is_fresh || rebuild "${2:-}"
        ) 9>>"$root/target/builds/lock" >&2 || exit
        read_current
    fi
    read_classpath "$module"
}

# Sets `classpath` to the jars of a module in `build`: the one that was built, or one that holds a driver.
read_classpath() {
    local jar
    classpath=
    while IFS= read -r jar; do
        classpath+=${classpath:+:}$build/$jar
    done <"$build/${1##*/}.classpath"
}

read_current() {
    local name
    [[ -r $builds/current ]] || return 1
    { IFS= read -r name && IFS= read -r built_for; } <"$builds/current"
    build=$builds/$name
}

is_fresh() {
    read_current && [[ $built_for == "$root $JAVA_HOME $java_version" && -e $build/started ]] &&
        ! changed_since "$build/started" "$root"/{pom.xml,.mvn,scripts} "$root"/*/*/{pom.xml,src/main} \
            "$root/$module"/{pom.xml,src/main}
}

# A deleted file shows as a change to its folder. -cnewer keeps a file dated in the future from being stale for ever.
changed_since() {
    local stamp=$1 path paths=()
    shift
    for path; do
        [[ ! -e $path ]] || paths+=("$path")
    done
    [[ ! -e $stamp || -n $(find "${paths[@]}" -newer "$stamp" -cnewer "$stamp" -print -quit) ]]
}

# Locks descriptor 9 until it closes, so a build that is killed leaves no lock behind. macOS has Perl but no flock.
lock_builds() {
    if command -v flock >/dev/null; then
        flock 9
    else
        perl -e 'flock STDOUT, 2 or die "Cannot lock: $!\n"' >&9
    fi
}

rebuild() {
    local training_class=$1 pom folder use listed=("$module")
    [[ $module != interfaces/cli ]] || listed+=(interfaces/jdbc)
    echo "pitwall: building..."
    build=$(mktemp -d "$builds/build.XXXXXX") && chmod 755 "$build" && touch "$build/started" || exit
    trap 'rm -rf "$build"' EXIT

    # Maven keeps what it made from a resource that is gone, so a module that changed starts afresh.
    for pom in "$root"/*/*/pom.xml "$root/$module/pom.xml"; do
        folder=${pom%/*}
        if changed_since "$folder/target/launcher/started" "$root/pom.xml" "$pom" "$folder/src/main"; then
            rm -rf "$folder/target/launcher"
            mkdir -p "$folder/target/launcher" && touch -r "$build/started" "$folder/target/launcher/started"
        fi
    done
    for folder in "${listed[@]}"; do
        : >"$root/$folder/target/launcher/classpath" # Asks Maven to fill it: see the root pom.xml.
    done
    if ! maven --quiet -Dlauncher --projects "$module" --also-make process-classes >"$build/log" 2>&1; then
        cat "$build/log"
        fail "the build failed"
    fi
    for folder in "${listed[@]}"; do
        copy_jars "$root/$folder/target/launcher" >"$build/${folder##*/}.classpath" || exit
    done

    if [[ -n $training_class ]]; then
        read_classpath "$module"
        # Without these Pitwall only starts more slowly, so a failure here is no reason to stop.
        for use in files tables; do
            (cd "$root" && "$java" "${jvm_flags[@]}" -XX:AOTCacheOutput="$build/$use.aot" -cp "$classpath" \
                "$training_class" "$use") </dev/null >"$build/$use.log" 2>&1 || rm -f "$build/$use.aot" &
        done
        "$java" -cp "$classpath" dev.pitwall.store.version.NativeLibrary "$build" >"$build/log" 2>&1 ||
            rm -f "$build"/librocksdbjni.*
        wait
    fi

    printf '%s\n' "${build##*/}" "$root $JAVA_HOME $java_version" >"$builds/next" || exit
    trap - EXIT
    mv "$builds/next" "$builds/current" || exit
    remove_old_builds
}

# Copies a module's jar and those that it needs into the build, and prints their names.
copy_jars() {
    local jar jars name
    IFS=: read -r -a jars <"$1/classpath"
    for jar in "$1"/*.jar ${jars[@]+"${jars[@]}"}; do
        name=${jar##*/}
        cp "$jar" "$build/$name" && echo "$name" || return
    done
}

# A JVM opens its jars only as it needs them, so a build stays while a process names it, or for a month if its class
# path was handed out.
remove_old_builds() {
    local old processes
    processes=$(ps -A -ww -o args= 2>/dev/null || cat /proc/[0-9]*/cmdline 2>/dev/null | tr '\0' ' ')
    for old in "$builds"/build.*; do
        [[ $old == "$build" || $processes == *"${old##*/}"* ]] && continue
        rm -f "$old"/*.aot
        [[ -n $(find "$old" -name handed-out -mtime -30) ]] || rm -rf "$old"
    done
}

root=$(CDPATH='' cd -P -- "${BASH_SOURCE[0]%/*}/.." && pwd)
use_unicode_locale
find_jdk
choose_jvm_flags
