#!/usr/bin/env bash
# Makes the demo's clip: eight seconds of H.264 in four segments, which the build puts inside the
# server. The stored ones were made with ffmpeg 5.1.
set -euo pipefail
cd "$(dirname "$0")"

wheel="st(0,hypot(X-180,Y-180));st(1,mod(floor((atan2(Y-180,X-180)/PI+1)*9),18))"
paint() { echo "$wheel;if(gt(ld(0),170),$1,if(gt(ld(0),146)+lt(ld(0),84)*gt(ld(0),16),$2,if(lt(ld(0),17),$3,if(eq(ld(1),0),$4,if(mod(ld(1),2),$5,24)))))"; }
ffmpeg -y -f lavfi -i color=0x14532d:s=480x270:r=12:d=8 -f lavfi -i color=s=360x360:r=12:d=8 -filter_complex "
 [1]format=gbrp,geq=r='$(paint 20 110 230 22 200)':g='$(paint 83 62 190 150 30)':b='$(paint 45 28 90 70 40)',
 rotate=t*PI/4:c=0x14532d,scale=240:240[wheel];[0][wheel]overlay=120:15,
 drawtext=text=●:fontcolor=white:fontsize=16:x=234+104*cos(-t*PI/2):y=130+104*sin(-t*PI/2),
 drawtext=text=SIMULATED:fontcolor=white:fontsize=14:x=12:y=244" \
 -c:v libx264 -profile:v main -pix_fmt yuv420p -preset veryslow -crf 33 -bf 0 -g 24 -sc_threshold 0 \
 -f hls -hls_time 2 -hls_list_size 0 -hls_segment_type fmp4 -hls_segment_filename part%d.mp4 clip.m3u8
rm clip.m3u8
