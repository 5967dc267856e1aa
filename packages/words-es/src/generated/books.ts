// Written by `npm run books`. Do not edit.
export const four = {
  normal: {"format":1,"digest":"57aee3869a0ecd717741bc6d139f32ba","total":2133,"lost":0,"optimal":false,"moves":{"":"loma","0101":"tres"}},
  hard: {"format":1,"digest":"3122d3aeda39fd815f68f9af00fc1b91","total":2212,"lost":4,"optimal":false,"moves":{"":"rato","0101":"poda","0002":"mozo","0200":"vals","0202":"malo"}},
  ultra: {"format":1,"digest":"5ca51aaf4adf6498e94cb6d99dcfc6b1","total":2212,"lost":4,"optimal":false,"moves":{"":"rato","0101":"poda","0002":"mozo","0200":"vals","0202":"malo"}},
};
export const five = {
  normal: {"format":1,"digest":"b392b4b65eb1933588705272815591c2","total":5018,"lost":0,"optimal":false,"moves":{"":"terco","00100":"balsa"}},
  hard: {"format":1,"digest":"09f705e6b4e13a851d2a61cb50b4a6ec","total":5126,"lost":0,"optimal":false,"moves":{"":"terco","00000":"sigla"}},
  ultra: {"format":1,"digest":"085c1ad941b074ae3c81da5bd4a4d9f9","total":5130,"lost":0,"optimal":false,"moves":{"":"terco","00200":"virar","00000":"sigla"}},
};
export const six = {
  normal: {"format":1,"digest":"4da4158f5d673ab434c6795e33b8f3bd","total":2457,"lost":0,"optimal":true,"moves":{"":"centro"}},
  hard: {"format":1,"digest":"3f61d7c769b2842c7ffeb082286ec7b6","total":2459,"lost":0,"optimal":true,"moves":{"":"centro"}},
  ultra: {"format":1,"digest":"d7057efee28cc4883f7d20ede2ac9efc","total":2459,"lost":0,"optimal":true,"moves":{"":"centro"}},
};
export const seven = {
  normal: {"format":1,"digest":"07f3219b0c212e178debafdfcf21bafb","total":2220,"lost":0,"optimal":true,"moves":{"":"cortina"}},
  hard: {"format":1,"digest":"8c3315e252784cabda5f8aad6eda3c6d","total":2220,"lost":0,"optimal":true,"moves":{"":"cortina"}},
  ultra: {"format":1,"digest":"a52c96ecebd7c481f7f7aaa0be7570fd","total":2220,"lost":0,"optimal":true,"moves":{"":"cortina"}},
};
