// Written by `npm run books`. Do not edit.
export const five = {
  normal: {"format":1,"digest":"e72bf99450a8b943bb339d9b8ff6ae69","total":4259,"lost":0,"optimal":false,"moves":{"":"trace","01001":"denim"}},
  hard: {"format":1,"digest":"6e2804835376d7f3357863abf3b03842","total":4348,"lost":0,"optimal":false,"moves":{"":"slate","00000":"crumb"}},
  ultra: {"format":1,"digest":"f794b33a7b12f3c8fd8bcf42c9e30ae5","total":4348,"lost":0,"optimal":false,"moves":{"20010":"stink","":"slate","00000":"crumb"}},
};
