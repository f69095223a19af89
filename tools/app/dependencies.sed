# Makes clang's dependency file safe for make, which would misread a path with = or ; and others.
# Each such character, and each that clang has escaped, becomes a wildcard that matches it.
s/\\[ #]|\$\$|[][\t=;:|%()*?~&]/[!0-9A-Za-z_.-]/g
# The first was the colon after the object's name.
1s/\[[^]]*\]/:/
