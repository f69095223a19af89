/* keys.m: collections as keys, and the methods that find objects by their hash. */
#include "checks.h"

/* Hashes its neighbours, which is safe in a cycle only while an array's -hash is its count. */
@interface Vertex : NSObject <NSCopying>
@property (nonatomic) NSMutableArray *neighbours;
@end

@implementation Vertex
- (NSUInteger)hash
{
    return _neighbours.hash;
}
- (id)copyWithZone:(NSZone *)zone
{
    return self;
}
@end

FOUNDATION_TEST(equal_collections_are_one_key)
{
    NSMutableDictionary *reversed = [NSMutableDictionary new];
    reversed[@"y"] = [@[ @2.0 ] mutableCopy];
    reversed[[@"x" mutableCopy]] = @1;
    NSDictionary *table = @{
        @[ @1, @2 ] : @"pair",
        @[ @2, @1 ] : @"swapped",
        @[] : @"empty",
        @{@"x" : @1, @"y" : @[ @2 ]} : @"point"
    };
    CHECK_TEXT((table[[@[ @1.0, @2 ] mutableCopy]]), "pair");
    CHECK_TEXT((table[@[ @2, @1 ]]), "swapped");
    CHECK_TEXT(table [[NSMutableArray new]], "empty");
    CHECK_TEXT(table[reversed], "point");
    CHECK(table[@{}] == nil);
}

FOUNDATION_TEST(a_collection_key_is_found_after_an_object_in_it_changes)
{
    NSMutableString *name = [@"before" mutableCopy];
    NSMutableArray *list = [NSMutableArray new];
    Colliding *own = colliding(1);
    NSArray *keys = @[ @[ name ], @[ @1, @[ list ] ], @{@"k" : name}, @[ own, @2, @3 ] ];
    NSMutableDictionary *table = [NSMutableDictionary dictionaryWithObjects:keys forKeys:keys];
    [name setString:@"after"];
    [list addObject:name];
    own.number = 7;
    for (id key in keys)
        CHECK(table[key] == key && [table copy][key] == key);
    CHECK(table[@[ @"after" ]] == keys[0]);
    CHECK_SAME(@{@[ @"after" ] : @1}, @{@[ name ] : @1});
    CHECK_SAME(@{@[ name ] : @1}, @{@[ @"after" ] : @1});
    [table removeObjectsForKeys:keys];
    CHECK_EQ(table.count, 0);
}

FOUNDATION_TEST(keys_may_have_cycles)
{
    Vertex *vertex = [Vertex new];
    vertex.neighbours = [NSMutableArray arrayWithObject:vertex];
    NSMutableArray *loop = [NSMutableArray new];
    [loop addObjectsFromArray:@[ loop ]];
    NSDictionary *table = @{vertex : @1, @[ vertex ] : @2, @[ loop ] : @3};
    CHECK_SAME(table[vertex], @1);
    CHECK_SAME(table[vertex.neighbours], @2);
    CHECK_SAME(table[loop], @3);
    vertex.neighbours = nil;
    [loop removeAllObjects];
}

FOUNDATION_TEST(removing_an_array_removes_every_equal_object)
{
    uint32_t seed = 17;
    for (int round = 0; round < 40; round++) {
        NSMutableArray *array = [NSMutableArray new], *unwanted = [NSMutableArray new];
        NSMutableArray *expected = [NSMutableArray new];
        for (int i = 0; i < round; i++)
            [unwanted addObject:colliding(random_below(&seed, 30))];
        for (int i = 0; i < 30; i++) {
            [array addObject:colliding(random_below(&seed, 30))];
            if (![unwanted containsObject:array.lastObject])
                [expected addObject:array.lastObject];
        }
        [array removeObjectsInArray:unwanted];
        CHECK_SAME(array, expected);
        [array removeObjectsInArray:array];
        CHECK_EQ(array.count, 0);
    }
}
