// This is the header from before C++ had namespaces.
#include <iomanip>
using namespace std;
