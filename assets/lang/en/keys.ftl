### The names of keys.
