"""Print the time, 3BV and clicks that ms_toollib finds in each EVF file named."""

import sys

import ms_toollib

for path in sys.argv[1:]:
    video = ms_toollib.EvfVideo(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    clicks = [video.left, video.right, video.double]
    print([video.rtime_ms, video.bbbv, *clicks])
