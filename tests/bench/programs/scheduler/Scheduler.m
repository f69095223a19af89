#import "Scheduler.h"
#include <stdlib.h>

enum { CAPACITY = 32 };

@interface Timer : NSObject
@property (nonatomic) int deadline, period;
@property (nonatomic, copy) void (^action)(void);
@end
@implementation Timer
- (BOOL)isBefore:(Timer *)other
{
    return self.deadline < other.deadline;
}
@end

@implementation Scheduler {
    Timer *_heap[CAPACITY];
    int _count;
}
- (void)insert:(Timer *)timer
{
    if (_count == CAPACITY)
        abort();
    int hole = _count++;
    for (; hole > 0 && [timer isBefore:_heap[(hole - 1) / 2]]; hole = (hole - 1) / 2)
        _heap[hole] = _heap[(hole - 1) / 2];
    _heap[hole] = timer;
}
- (Timer *)removeEarliest
{
    Timer *earliest = _heap[0], *last = _heap[--_count];
    int hole = 0;
    for (int child; (child = 2 * hole + 1) < _count; hole = child) {
        if (child + 1 < _count && [_heap[child + 1] isBefore:_heap[child]])
            child++;
        if (![_heap[child] isBefore:last])
            break;
        _heap[hole] = _heap[child];
    }
    _heap[hole] = last;
    _heap[_count] = nil;
    return earliest;
}
- (void)after:(int)delay period:(int)period perform:(void (^)(void))action
{
    Timer *timer = [Timer new];
    timer.deadline = self.now + delay;
    timer.period = period;
    timer.action = action;
    [self insert:timer];
}
- (void)after:(int)delay perform:(void (^)(void))action
{
    [self after:delay period:0 perform:action];
}
- (void)every:(int)period perform:(void (^)(void))action
{
    [self after:period period:period perform:action];
}
- (void)tick
{
    _now++;
    while (_count > 0 && _heap[0].deadline <= self.now) {
        Timer *timer = [self removeEarliest];
        timer.action();
        if (timer.period) {
            timer.deadline += timer.period;
            [self insert:timer];
        }
    }
}
@end
