# Prints the `c` blocks of a page.
/^```/ { inside = $0 == "```c"; next }
inside
