// This has the few parts of the Windows header that console programs use.
#pragma once
#include <stdlib.h>

#define Sleep(milliseconds) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleCP(page) ((void)0)
