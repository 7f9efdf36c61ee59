SELECT url, NET.HOST(url) AS host, NET.PUBLIC_SUFFIX(url) AS suffix, NET.REG_DOMAIN(url) AS domain FROM UNNEST(['', 'http://abc.xyz', '//user:password@a.b:80/path?query', 'https://[::1]:80', 'http://例子.卷筒纸.中国', '  www.Example.Co.UK  ', 'mailto:?to=', 'co.uk', 'a..example.com', '.example.com.', 'x.blogspot.com:8/a@b']) AS url WITH OFFSET AS i ORDER BY i;
----
url STRING                        | host STRING       | suffix STRING | domain STRING
""                                | NULL              | NULL          | NULL
http://abc.xyz                    | abc.xyz           | xyz           | abc.xyz
//user:password@a.b:80/path?query | a.b               | NULL          | NULL
https://[::1]:80                  | [::1]             | NULL          | NULL
http://例子.卷筒纸.中国                  | 例子.卷筒纸.中国         | 中国            | 卷筒纸.中国
"  www.Example.Co.UK  "           | www.Example.Co.UK | Co.UK         | Example.Co.UK
mailto:?to=                       | mailto            | NULL          | NULL
co.uk                             | co.uk             | co.uk         | NULL
a..example.com                    | a..example.com    | NULL          | NULL
.example.com.                     | .example.com.     | com.          | example.com.
x.blogspot.com:8/a@b              | x.blogspot.com    | com           | blogspot.com

SELECT text, TO_HEX(NET.SAFE_IP_FROM_STRING(text)) AS bytes, NET.IP_TO_STRING(NET.SAFE_IP_FROM_STRING(text)) AS again FROM UNNEST(['48.49.50.51', '::1', '::', '2001:DB8:0:0:1:0:0:1', '::ffff:192.0.2.128', '1.2.3', '1.2.3.4/32', '::1%1', 'example.com']) AS text WITH OFFSET AS i ORDER BY i;
----
text STRING          | bytes STRING                     | again STRING
48.49.50.51          | 30313233                         | 48.49.50.51
::1                  | 00000000000000000000000000000001 | ::1
::                   | 00000000000000000000000000000000 | ::
2001:DB8:0:0:1:0:0:1 | 20010db8000000000001000000000001 | 2001:db8::1:0:0:1
::ffff:192.0.2.128   | 00000000000000000000ffffc0000280 | ::ffff:192.0.2.128
1.2.3                | NULL                             | NULL
1.2.3.4/32           | NULL                             | NULL
::1%1                | NULL                             | NULL
example.com          | NULL                             | NULL

SELECT NET.IP_FROM_STRING('256.0.0.1');
----
OUT_OF_RANGE: Invalid IP address: "256.0.0.1"

SELECT NET.IP_TO_STRING(b'abc');
----
OUT_OF_RANGE: An IP address has 4 or 16 bytes, not 3

SELECT TO_HEX(NET.IP_NET_MASK(4, 20)) AS v4, TO_HEX(NET.IP_NET_MASK(16, 1)) AS v6, TO_HEX(NET.IP_TRUNC(b'\xAA\xBB\xCC\xDD', 11)) AS subnet, SAFE.NET.IP_NET_MASK(4, 33) AS long, SAFE.NET.IP_NET_MASK(5, 1) AS size;
----
v4 STRING | v6 STRING                        | subnet STRING | long BYTES | size BYTES
fffff000  | 80000000000000000000000000000000 | aaa00000      | NULL       | NULL

SELECT TO_HEX(NET.IPV4_FROM_INT64(-2)) AS signed, TO_HEX(NET.IPV4_FROM_INT64(0xFFFFFFFF)) AS unsigned, SAFE.NET.IPV4_FROM_INT64(0x100000000) AS big, NET.IPV4_TO_INT64(b'\xff\xff\xff\xff') AS number;
----
signed STRING | unsigned STRING | big BYTES | number INT64
fffffffe      | ffffffff        | NULL      | 4294967295
