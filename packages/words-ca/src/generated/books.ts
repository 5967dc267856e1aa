// Written by `npm run books`. Do not edit.
export const five = {
  normal: {"format":1,"digest":"f20b94bffa2ba582e9e115c9cd0b3d94","total":3882,"lost":0,"optimal":false,"moves":{"":"citar","00010":"pansa"}},
  hard: {"format":1,"digest":"73cc4cd941011b82668e511a78ecae43","total":3928,"lost":0,"optimal":false,"moves":{"":"marit"}},
  ultra: {"format":1,"digest":"c4d8e1301ae78b212614419d6b8f1925","total":3928,"lost":0,"optimal":false,"moves":{"":"marit"}},
};
