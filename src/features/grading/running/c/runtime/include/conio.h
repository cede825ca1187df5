// This stands in for Turbo C's header. Nothing here changes the screen, so no output is lost.
#pragma once
#include <stdio.h>

#define getch getchar
#define getche getchar
#define _getch getchar
#define cprintf printf
#define kbhit() 1
#define clrscr() ((void)0)
#define textcolor(color) ((void)0)
#define textbackground(color) ((void)0)
