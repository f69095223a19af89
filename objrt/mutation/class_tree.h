/* class_tree.h: walks and edits the tree of subclasses, which has a class_node_t for each class. */
#pragma once

#include "classes/class.h"

INLINE Class class_of_node(const class_node_t *node) { return AT(struct objc_class, node->cls); }

/* In a preorder walk of the subtree at `top`, skips this node's descendants; 0 at the end. */
static inline addr32_t node_after(const class_node_t *node, const class_node_t *top)
{
    while (node != top && node->next_sibling == 0)
        node = class_node(class_superclass(class_of_node(node)));
    return node == top ? 0 : node->next_sibling;
}

/* The next node in that walk, or NULL at the end. */
static inline class_node_t *next_node(const class_node_t *node, const class_node_t *top)
{
    return AT(class_node_t, node->first_subclass ? node->first_subclass : node_after(node, top));
}

/* Sets the superclass, and moves the class's node to match. The old or the new one may be Nil. */
void objrt_set_superclass_nolock(Class cls, Class superclass);
