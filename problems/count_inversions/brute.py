"""Look at every pair: too slow for the site, and plainly right, as a stress test needs.

Time O(n^2), memory O(n).
"""

from itertools import combinations

input()
numbers = [int(token) for token in input().split()]
print(sum(earlier > later for earlier, later in combinations(numbers, 2)))
