// This is the header from before C++ had namespaces.
#include <iostream>
using namespace std;
