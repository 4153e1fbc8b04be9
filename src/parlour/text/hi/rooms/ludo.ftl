## Why a room's game can't start.

lobby-needs-a-player = किसी को तो सीट लेनी होगी।
lobby-needs-a-second = गेम के लिए दूसरा खिलाड़ी या बॉट चाहिए।
