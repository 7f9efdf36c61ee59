SELECT COSINE_DISTANCE([1.0, 2.0], [3.0, 4.0]) AS cosine, EUCLIDEAN_DISTANCE([1, 2], [4, 6]) AS line, DOT_PRODUCT([100, 10], [200, 6]) AS dot, DOT_PRODUCT(ARRAY<FLOAT32>[0.5], ARRAY<FLOAT32>[3]) AS narrow, EUCLIDEAN_DISTANCE(ARRAY<FLOAT64>[], []) AS empty, COSINE_DISTANCE(NULL, [1.0]) AS unknown;
----
cosine FLOAT64      | line FLOAT64 | dot FLOAT64 | narrow FLOAT64 | empty FLOAT64 | unknown FLOAT64
0.01613008990009257 | 5.0          | 20060.0     | 1.5            | 0.0           | NULL

# A sparse vector leaves out its zeros, and has no order.
SELECT COSINE_DISTANCE([(1, 1.0), (2, 2.0)], [(2, 4.0), (1, 3.0)]) AS cosine, EUCLIDEAN_DISTANCE([STRUCT('a' AS word, 3.0 AS weight)], [('b', 4.0)]) AS line;
----
cosine FLOAT64      | line FLOAT64
0.01613008990009257 | 5.0

SELECT COSINE_DISTANCE([0.0, 0.0], [1.0, 2.0]);
----
OUT_OF_RANGE: A zero vector has no cosine distance

SELECT EUCLIDEAN_DISTANCE([1.0], [1.0, 2.0]);
----
OUT_OF_RANGE: The vectors differ in length: 1 and 2

SELECT DOT_PRODUCT([1.0, NULL], [1.0, 2.0]);
----
OUT_OF_RANGE: A vector cannot hold NULL

SELECT DOT_PRODUCT([1e200], [1e200]);
----
OUT_OF_RANGE: Floating point overflow in a sum over two vectors

SELECT EUCLIDEAN_DISTANCE([(1, 1.0), (1, 2.0)], [(1, 1.0)]);
----
OUT_OF_RANGE: A vector has the dimension 1 twice

SELECT COSINE_DISTANCE(['a'], ['b']);
----
INVALID_ARGUMENT: An ARRAY<STRING> is not a vector
  Cause: A vector holds floats, or structs of an INT64 or STRING dimension and a float.

SELECT APPROX_EUCLIDEAN_DISTANCE([0.0, 0.0], [3.0, 4.0], options => JSON '{"num_leaves_to_search": 10}') AS line;
----
line FLOAT64
5.0
