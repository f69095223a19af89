/* class_tree.h: walks and edits the tree of subclasses, which has a class_node_t for each class. */
#ifndef OBJRT_CLASS_TREE_H
#define OBJRT_CLASS_TREE_H

#include "classes/class.h"

INLINE Class class_of_node(const class_node_t *node) { return AT(struct objc_class, node->cls); }

/* The node after this one and its descendants, in a walk of what lies under `top`; 0 at the end. */
static inline addr32_t node_after(const class_node_t *node, const class_node_t *top)
{
    while (node != top && node->next_sibling == 0)
        node = class_node(class_superclass(class_of_node(node)));
    return node == top ? 0 : node->next_sibling;
}

/* The node after this one in that walk, or NULL. */
static inline class_node_t *next_node(const class_node_t *node, const class_node_t *top)
{
    return AT(class_node_t, node->first_subclass ? node->first_subclass : node_after(node, top));
}

/* Moves the class's node from under its superclass's to under this one's. Either may be Nil. */
void objrt_set_superclass_nolock(Class cls, Class superclass);

#endif
