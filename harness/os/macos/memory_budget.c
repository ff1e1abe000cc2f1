#include "harness/os/memory_budget.h"

#include <mach/mach.h>

int64_t memory_available(const char *root) {
    (void)root;
    vm_statistics64_data_t pages;
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    const mach_port_t host = mach_host_self();
    const kern_return_t status =
        host_statistics64(host, HOST_VM_INFO64, (host_info64_t)&pages, &count);
    mach_port_deallocate(mach_task_self(), host);
    return status == KERN_SUCCESS
               ? ((int64_t)pages.free_count + pages.inactive_count + pages.purgeable_count) *
                     (int64_t)vm_kernel_page_size
               : INT64_MAX / 2;
}
