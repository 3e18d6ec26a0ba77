# boot.scr on the boot partition, which no update replaces. It counts a try against a slot and starts it.
# RAUC keeps the order and the tries left. They fill one sector, so a power cut leaves the old or the new.

setexpr counts ${kernel_addr_r} + 0x7000000
setexpr script ${kernel_addr_r} + 0x7100000
setenv names BOOT_ORDER BOOT_A_LEFT BOOT_B_LEFT
setenv keep 'env export -c -s 0x200 ${counts} ${names}; ${devtype} write ${counts} 0x2000 1'

if load ${devtype} ${devnum}:1 ${script} splash.bmp; then bmp display ${script} m m; fi

setenv BOOT_ORDER A B
setenv BOOT_A_LEFT 3
setenv BOOT_B_LEFT 3
${devtype} dev ${devnum}
${devtype} read ${counts} 0x2000 1 && env import -c ${counts} 0x200 ${names}

for round in first second; do
    for slot in ${BOOT_ORDER}; do
        if test ${slot} = A; then
            setenv partition 2
            setenv left ${BOOT_A_LEFT}
        else
            setenv partition 3
            setenv left ${BOOT_B_LEFT}
        fi
        if test ${left} -gt 0; then
            setexpr BOOT_${slot}_LEFT ${left} - 1
            run keep
            echo "Club Clock: starting slot ${slot}, which had ${left} tries left"
            setenv slot_name ${slot}
            load ${devtype} ${devnum}:${partition} ${script} /boot/start.scr && source ${script}
        fi
    done
    # Every try is spent. A box that tries again is better than one that stays dark.
    for slot in ${BOOT_ORDER}; do setenv BOOT_${slot}_LEFT 3; done
done
reset
