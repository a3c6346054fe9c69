import { bySpelling } from '../collections/by-spelling.ts';
import { nameKey } from '../search/fold.ts';

const UNITS = bySpelling({
  pieces:
    'pc pcs pce piece ea each unit units nos u stk st stck stück stueck pièce pièces unité unités pieza piezas pza pzas pz pezzi ud uds unidad unidades cái cai chiếc 个 件 只 张 把',
  cartons: 'carton ctn ctns ct kar case cases cs karton kartons krt colis caja cajas cartoni thùng thung 箱',
  dozens: 'dozen doz dz dzn dutzend dtz dtzd douzaine douzaines docena docenas tá 打',
  mm: '毫米 мм',
  cm: 'cms 厘米 公分 см',
  m: 'mtr mtrs metre metres meter meters mètre mètres metro metros lfm mét met 米 м',
  in: 'inch inches " 英寸',
  ft: 'feet foot',
  yd: 'yds yard yards 码',
  g: 'gr gam gram grams 克 г',
  kg: 'kgs kilo kilos kilogram kilograms 千克 公斤 кг',
  lb: 'lbs pounds 磅',
  oz: 'ounces',
});
const NAMES = new Set(UNITS.values());

/** The unit that a word or a sign names, such as `cartons` for `CTNS.` and `kg` for `公斤`. */
export function unitMeant(word: string): string | undefined {
  const key = nameKey(word).replace(/\.$|\(s\)$/, '');
  return NAMES.has(key) ? key : UNITS.get(key);
}
