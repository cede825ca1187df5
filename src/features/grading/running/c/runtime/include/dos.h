// This stands in for Turbo C's header.
#pragma once

#define delay(milliseconds) ((void)0)
