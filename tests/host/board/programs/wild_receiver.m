/* wild_receiver.m: sends a message to an address where nothing is mapped. */
#import <objc/NSObject.h>

int main(void)
{
    __unsafe_unretained id nothing = (__bridge id)(void *)0x7000000010;
    return (int)([[NSObject new] hash] & [nothing hash] & 0);
}
