#!/bin/sh
read sum
[ "$4 $sum" = "three 3" ] && exit 42
exit 43
