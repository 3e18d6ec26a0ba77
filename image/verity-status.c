/* Preloaded into RAUC's service. Since Linux 6.19 dm-verity's status has a second field, and RAUC before 1.15.1
 * then installs nothing. As later RAUCs do, this looks at the first field alone. Drop it once Debian has one. */
#include <linux/dm-ioctl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    struct dm_ioctl *answer = va_arg(rest, void *);
    va_end(rest);

    int result = syscall(SYS_ioctl, file, request, answer);
    if (result || request != DM_TABLE_STATUS || answer->target_count != 1 ||
        answer->flags & (DM_STATUS_TABLE_FLAG | DM_BUFFER_FULL_FLAG))
        return result;
    struct dm_target_spec *target = (void *)((char *)answer + answer->data_start);
    char *status = (char *)(target + 1);
    if (!strcmp(target->target_type, "verity")) status[strcspn(status, " ")] = '\0';
    return result;
}
