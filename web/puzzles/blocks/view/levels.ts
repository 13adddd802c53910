/** From our own generator, easiest first, and then the traditional layout of Klotski. */
export const levels = [
  ".BCDDD/.BCE../.AAEFG/.H..FG/.H...I/.H...I",
  "BBC.../..C.D./AA.ED./F..ED./F.GHH./..G...",
  ".B.CDD/.BECFF/AAE.GH/..EIGH/JKKI.H/JLLMMM",
  "BB.C../x.DCEE/.FDAAG/.F...G/HHI..J/..I..J",
  ".BCCDD/EBFGGH/EBFAAH/E.IJJH/..IKLL/.MMKNN",
  "BBBCCD/EEFGGD/AAFH../.IIHJJ/K.LLL./K..MM.",
  "B.CCDD/BxEEEF/AAGH.F/..GHII/.JJJKL/.x..KL",
  "BBBCCD/.EFF.D/GE.AAD/G.HHII/G.JKLL/MMJK..",
  "HAAI/HAAI/JBBK/JNOK/P..Q",
];
