<?xml version="1.0"?>
<!-- No mouse bindings. The default click-to-focus grab freezes the pointer for a moment,
     and fast synthetic clicks then arrive at stale positions, whatever the program. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
  <keyboard/>
</openbox_config>
