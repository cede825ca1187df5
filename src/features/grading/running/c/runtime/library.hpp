// The page uses this as a precompiled header, which makes a C++ build several times quicker.
#include <bits/stdc++.h>

#include "queenscope.h"
