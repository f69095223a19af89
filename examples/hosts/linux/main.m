/* main.m: objrt in a static arm64 Linux program, where four preemptive threads share an account. */
#import <Foundation/Foundation.h>
#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, DEPOSITS = 5000 };

@interface Account : NSObject
@property (readonly) long balance;
@property NSString *lastNote;
@end

@implementation Account
- (void)deposit:(long)amount
{
    if (amount <= 0)
        [NSException raise:NSInvalidArgumentException format:@"cannot deposit %ld", amount];
    @synchronized(self) {
        _balance += amount;
    }
    self.lastNote = [NSString stringWithFormat:@"deposited %ld", amount];
}
@end

static void *save(void *shared)
{
    Account *account = (__bridge Account *)shared;
    for (int i = 0; i < DEPOSITS; i++) {
        @autoreleasepool {
            [account deposit:1];
        }
    }
    return NULL;
}

/* The port has started the runtime. */
int main(void)
{
    Account *account = [Account new];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        if (pthread_create(&threads[i], NULL, save, (__bridge void *)account) != 0)
            return 1;
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);

    @try {
        [account deposit:-5];
    } @catch (NSException *exception) {
        printf("refused: %s\n", exception.reason.UTF8String);
    }
    printf("balance %ld; last %s\n", account.balance, account.lastNote.UTF8String);
    return account.balance != (long)THREADS * DEPOSITS;
}
