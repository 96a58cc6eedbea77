// A browser slows the timers of a hidden tab to one a second or fewer, but not those of its worker.
setInterval(() => postMessage(null), 100);
