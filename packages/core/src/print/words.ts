/* The headings of what goes to a buyer. These translations were made by a language model. */

const LANGUAGES = ['en', 'de', 'fr', 'es', 'vi', 'zh'];

const words = {
  priceList: ['Price list', 'Preisliste', 'Tarif', 'Lista de precios', 'Bảng giá', '价格表'],
  preparedFor: ['Prepared for', 'Erstellt für', 'Préparé pour', 'Preparado para', 'Dành cho', '客户'],
  validUntil: ['Valid until', 'Gültig bis', 'Valable jusqu’au', 'Válido hasta', 'Hiệu lực đến', '有效期至'],
  photo: ['Photo', 'Foto', 'Photo', 'Foto', 'Ảnh', '图片'],
  sku: ['SKU', 'Art.-Nr.', 'Réf.', 'Ref.', 'Mã hàng', '货号'],
  name: ['Name', 'Bezeichnung', 'Désignation', 'Nombre', 'Tên', '品名'],
  material: ['Material', 'Material', 'Matériau', 'Material', 'Chất liệu', '材质'],
  size: ['Size', 'Maße', 'Dimensions', 'Medidas', 'Kích thước', '尺寸'],
  options: ['Options', 'Ausführung', 'Options', 'Opciones', 'Tùy chọn', '规格'],
  minimumOrder: ['Min. order', 'Min. Menge', 'Qté min.', 'Pedido mín.', 'SL tối thiểu', '起订量'],
  piecesPerCarton: ['Pcs / carton', 'Stk. / Karton', 'Pces / carton', 'Uds. / caja', 'Cái / thùng', '装箱数'],
  pieces: ['Pcs', 'Stk.', 'Pces', 'Uds.', 'Cái', '件'],
  carton: ['Carton', 'Karton', 'Carton', 'Caja', 'Thùng', '外箱'],
  netWeight: ['Net weight', 'Nettogewicht', 'Poids net', 'Peso neto', 'Khối lượng tịnh', '净重'],
  grossWeight: ['Gross weight', 'Bruttogewicht', 'Poids brut', 'Peso bruto', 'Khối lượng cả bì', '毛重'],
  hsCode: ['HS code', 'Zolltarifnummer', 'Code SH', 'Código SA', 'Mã HS', '海关编码'],
  price: ['Price', 'Preis', 'Prix', 'Precio', 'Giá', '单价'],
  currency: ['Currency', 'Währung', 'Devise', 'Moneda', 'Tiền tệ', '币种'],
  tradeTerm: ['Trade term', 'Lieferbedingung', 'Incoterm', 'Incoterm', 'Điều kiện giao hàng', '贸易术语'],
  catalogue: ['Catalogue', 'Katalog', 'Catalogue', 'Catálogo', 'Danh mục sản phẩm', '产品目录'],
  specification: [
    'Specification',
    'Datenblatt',
    'Fiche technique',
    'Ficha técnica',
    'Thông số kỹ thuật',
    '规格书',
  ],
  welcome: ['Welcome', 'Willkommen', 'Bienvenue', 'Bienvenidos', 'Lời chào', '欢迎'],
  contents: ['Contents', 'Inhalt', 'Sommaire', 'Índice', 'Mục lục', '目录'],
  contact: ['Contact', 'Kontakt', 'Contact', 'Contacto', 'Liên hệ', '联系我们'],
  products: ['Products', 'Produkte', 'Produits', 'Productos', 'Sản phẩm', '产品'],
  moreProducts: [
    'More products',
    'Weitere Produkte',
    'Autres produits',
    'Más productos',
    'Sản phẩm khác',
    '其他产品',
  ],
  from: ['from', 'ab', 'à partir de', 'desde', 'từ', '起价'],
  fromQuantity: ['From quantity', 'Ab Menge', 'À partir de', 'Desde', 'Từ số lượng', '起订数量'],
  packing: ['Packing', 'Verpackung', 'Colisage', 'Embalaje', 'Đóng gói', '包装'],
  origin: ['Origin', 'Ursprung', 'Origine', 'Origen', 'Xuất xứ', '产地'],
  taxNumber: ['Tax no.', 'Steuernummer', 'N° fiscal', 'N.º fiscal', 'Mã số thuế', '税号'],
  pricesAsOf: ['Prices as of', 'Preisstand', 'Prix au', 'Precios a', 'Giá tại ngày', '报价日期'],
  moreVariations: [
    'More variations',
    'Weitere Ausführungen',
    'Autres variantes',
    'Más variantes',
    'Phiên bản khác',
    '更多规格',
  ],
  yes: ['Yes', 'Ja', 'Oui', 'Sí', 'Có', '是'],
  no: ['No', 'Nein', 'Non', 'No', 'Không', '否'],
  onRequest: ['On request', 'Auf Anfrage', 'Sur demande', 'A consultar', 'Liên hệ', '请询价'],
} satisfies Record<string, [string, string, string, string, string, string]>;

export type Wording = (word: keyof typeof words) => string;

/** English, for a language that they are not in. */
export const wordedLanguage = (code: string) =>
  LANGUAGES.find((language) => language === code.split('-')[0]) ?? 'en';

export function wordsIn(languageCode: string): Wording {
  const place = LANGUAGES.indexOf(wordedLanguage(languageCode));
  return (word) => words[word][place] ?? words[word][0];
}

/** These words in every language, for reading a buyer's copy of a document. */
export const inAllLanguages = (...wanted: (keyof typeof words)[]): string[] =>
  wanted.flatMap((word) => words[word]);
