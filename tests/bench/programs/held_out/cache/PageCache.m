#import "PageCache.h"

@interface Page : NSObject
@property (nonatomic) int number;
@property (nonatomic, getter=isDirty) BOOL dirty;
@property (nonatomic, strong) Page *older;
@property (nonatomic, unsafe_unretained) Page *newer;
@end
@implementation Page {
    uint32_t _words[PAGE_WORDS];
}
- (uint32_t *)words
{
    return _words;
}
@end

@implementation PageCache {
    id<PageDevice> _device;
    Page *_newest;
    __unsafe_unretained Page *_oldest, *_index[PAGES];
    int _room;
}
- (instancetype)initWithDevice:(id<PageDevice>)device capacity:(int)capacity
{
    if ((self = [super init])) {
        _device = device;
        _room = capacity;
    }
    return self;
}
- (void)unlink:(Page *)page
{
    if (page.older)
        page.older.newer = page.newer;
    else
        _oldest = page.newer;
    if (page.newer)
        page.newer.older = page.older;
    else
        _newest = page.older;
}
- (void)evict
{
    Page *page = _oldest;
    [self unlink:page];
    if (page.dirty)
        [_device writePage:page.number from:page.words];
    _index[page.number] = nil;
}
- (Page *)pageNumbered:(int)number
{
    Page *page = _index[number];
    if (page) {
        [self unlink:page];
    } else {
        if (_room > 0)
            _room--;
        else
            [self evict];
        page = [Page new];
        page.number = number;
        [_device readPage:number into:page.words];
        _index[number] = page;
    }
    page.newer = nil;
    page.older = _newest;
    if (_newest)
        _newest.newer = page;
    else
        _oldest = page;
    _newest = page;
    return page;
}
- (uint32_t)wordAtAddress:(int)address
{
    @synchronized(self) {
        Page *page = [self pageNumbered:address / PAGE_WORDS];
        return page.words[address % PAGE_WORDS];
    }
}
- (void)setWord:(uint32_t)word atAddress:(int)address
{
    @synchronized(self) {
        Page *page = [self pageNumbered:address / PAGE_WORDS];
        page.words[address % PAGE_WORDS] = word;
        page.dirty = YES;
    }
}
@end
