# /boot/start.scr in each slot, so an update can change how its own kernel is started.

setexpr kernel ${kernel_addr_r} + 0x200000
setexpr kernel ${kernel} "&" 0xffffffffffe00000
setexpr packed ${kernel_addr_r} + 0x5000000
setexpr initrd ${kernel_addr_r} + 0x7200000
part uuid ${devtype} ${devnum}:${partition} root
setenv bootargs root=PARTUUID=${root} rauc.slot=${slot_name} @KERNEL_WORDS@ ${board_words}

# The device tree is the one that the firmware chose for this model and filled in.
load ${devtype} ${devnum}:${partition} ${packed} /boot/Image.gz && unzip ${packed} ${kernel} && load ${devtype} ${devnum}:${partition} ${initrd} /boot/initrd.gz && booti ${kernel} ${initrd}:${filesize} ${fdt_addr}
