test "$(cat "$2")" = 1
