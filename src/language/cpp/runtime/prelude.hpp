// What is precompiled.
#include <bits/stdc++.h>

#include "array.hpp"
#include "wire.hpp"
