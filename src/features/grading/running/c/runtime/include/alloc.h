// This stands in for Turbo C's header, which programs include for `malloc`.
#include <stdlib.h>
