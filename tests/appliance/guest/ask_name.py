"""Runs in the guest: prints the address that multicast DNS gives for clubclock.local, asked from this one."""

import socket
import sys

QUESTION = b"\0\1\0\0\0\1\0\0\0\0\0\0\x09clubclock\x05local\0\0\1\0\1"

with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as line:
    line.settimeout(5)
    line.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(sys.argv[1]))
    line.sendto(QUESTION, ("224.0.0.251", 5353))
    print(socket.inet_ntoa(line.recv(512)[-4:]))
