/* today.c: prints the date and the hour. */
#include <stdio.h>
#include <time.h>

int main(void)
{
    char text[32];
    time_t now = time(NULL);
    strftime(text, sizeof text, "%Y-%m-%d %H", gmtime(&now));
    puts(text);
    return 0;
}
