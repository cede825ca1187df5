// This stands in for Turbo C's header, which programs include for `exit`.
#include <stdlib.h>
