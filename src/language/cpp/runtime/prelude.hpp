// What is precompiled.
#include <bits/stdc++.h>

#include "wire.hpp"
