/* shapes.h: classes and messages that the C and Objective-C halves of these tests share. */
#ifndef PLAIN_C_SHAPES_H
#define PLAIN_C_SHAPES_H

#include <objrt/objrt.h>

struct pc_point {
    double x, y;
};

struct pc_box {
    long sides[5];
};

/* PCCounter and PCLeaf are C. PCLeaf : PCMiddle : PCCounter, and PCMiddle is Objective-C. */
OBJRT_DECLARE_CLASS(PCCounter);
OBJRT_DECLARE_CLASS(PCMiddle);
OBJRT_DECLARE_CLASS(PCLeaf);

OBJRT_MESSAGE(add, "add:", long, int);
OBJRT_MESSAGE(total, "total", long);
OBJRT_MESSAGE(depth, "depth", int);
OBJRT_MESSAGE(twice, "pcTwice", long);
OBJRT_MESSAGE(negated, "pcNegated", long);
OBJRT_MESSAGE(label, "label", const char *);
OBJRT_MESSAGE(set_partner, "setPartner:", void, id);
OBJRT_MESSAGE(box, "boxFrom:", struct pc_box, long);
OBJRT_MESSAGE(scale, "scale:by:", (struct pc_point, "{pc_point=dd}"),
              (struct pc_point, "{pc_point=dd}"), float);

extern int pc_deallocs;

#endif
