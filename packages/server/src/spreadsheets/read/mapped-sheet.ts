import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { CLEAR, fieldGroups } from '@varia/core/spreadsheets/fields.ts';
import { Big } from 'big.js';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { VariationRow } from '../../catalogue/plan/rows.ts';
import type { MappedLayout } from '../columns/mapping.ts';
import type { OwnHeader } from '../columns/own-headers.ts';
import { meansNoNumber } from '../columns/words.ts';
import type { Table, TableRow } from '../tables/table.ts';
import { readMeasure } from './common-cells.ts';
import type { Usual } from './decimal-marks.ts';
import { Sheet } from './sheet.ts';
import { unitNamed } from '../columns/signs.ts';
import { unitFieldOf } from '../columns/column.ts';

const isOfProduct = (field: string) =>
  fieldGroups.Product.some((own) => own === field) || /^(attribute|name|description) /.test(field);

/** The kinds of cell that Varia's own columns have, whatever the file calls them. */
export class MappedSheet extends Sheet<string> {
  readonly layout: MappedLayout;
  readonly headers: OwnHeader[];
  /** The N of each pair of `Option N name` and `Option N value`. */
  readonly pairNumbers: number[];
  /** The name of each price row that has a column: `Break`, `Break 2` and so on. */
  readonly breaks: string[];
  readonly #units: Map<string, string | undefined>;
  readonly #cartons: string[];
  readonly #byKind: Map<OwnHeader['kind'], OwnHeader[]>;
  readonly #cartonFields: string[];

  constructor(table: Table, headers: (OwnHeader | undefined)[], layout: MappedLayout, problems: Problems) {
    super(table, { fieldOf: (_, index) => headers[index]?.field, isOfProduct }, problems);
    this.layout = layout;
    this.headers = headers.filter((header) => header !== undefined);
    this.pairNumbers = this.headers
      .flatMap(({ field }) => /^Option (\d+) value$/.exec(field)?.[1] ?? [])
      .map(Number)
      .toSorted((a, b) => a - b);
    this.#units = new Map(this.headers.map(({ field, unit }) => [field, unit]));
    this.breaks = [...new Set(this.headers.flatMap(({ field }) => /^Break( \d+)?/.exec(field)?.[0] ?? []))];
    this.#byKind = groupBy(this.headers, ({ kind }) => kind);
    this.#cartonFields = this.headers.map(({ field }) => field).filter((field) => field.startsWith('Carton'));
    const count = Math.max(0, ...this.#cartonFields.map((field) => Number(/\d+/.exec(field) ?? 1)));
    this.#cartons = Array.from({ length: count }, (_, index) =>
      index === 0 ? 'Carton' : `Carton ${index + 1}`,
    );
  }

  isCleared(row: TableRow, field: string): boolean {
    return super.raw(row, field)?.toLowerCase() === CLEAR;
  }

  /** A cell that clears its field holds no value. With a backslash before it, that word is ordinary text. */
  override raw(row: TableRow, field: string): string | undefined {
    const text = super.raw(row, field);
    if (!text?.endsWith(']') || text.replace(/^\\+/, '').toLowerCase() !== CLEAR) return text;
    return text.startsWith('\\') ? text.slice(1) : undefined;
  }

  filledOfKind(row: TableRow, kind: OwnHeader['kind']): OwnHeader[] {
    return this.#byKind.get(kind)?.filter(({ field }) => this.raw(row, field)) ?? [];
  }

  unitOf(field: string): string | undefined {
    return this.#units.get(field);
  }

  /** A measure's unit is in its header, or else in the row's own cell for units. */
  #unitIn(row: TableRow, field: string): string | undefined {
    return this.unitOf(field) ?? unitNamed(this.raw(row, unitFieldOf(field)) ?? '', field);
  }

  measure(row: TableRow, field: string): number | undefined {
    if (!this.has(field)) return undefined;
    const value = readMeasure(this, row, field, { as: field, unit: this.#unitIn(row, field) });
    // Shops write 0 for a measure that nobody has entered.
    return value === 0 && this.layout !== 'own' && !field.endsWith('tare') ? undefined : value;
  }

  /** A number that may have one of these words beside it. */
  figure(row: TableRow, field: string, word: RegExp, usual: Usual): number | undefined {
    const { value, sign = '' } = this.number(row, field, usual) ?? {};
    if (sign === '' || word.test(sign)) return value?.round(6).toNumber();
    return this.refuse(row, field, 'other_unit', t('Write the number without "{sign}".', { sign }));
  }

  count(row: TableRow, field: string, { zeroIsNone = false } = {}): number | undefined {
    const value = this.figure(row, field, /^(pcs?|pieces?|sets?|units?|cái|个|件)$/i, 'count');
    if (value === undefined || (value === 0 && zeroIsNone)) return undefined;
    if (Number.isInteger(value) && value >= 1 && value <= limits.quantity) return value;
    return this.refuse(
      row,
      field,
      'not_a_count',
      t('{value} is not a whole number from 1 to 1,000,000.', { value }),
    );
  }

  currency(row: TableRow, field: string): string | undefined {
    const code = this.name(row, field)?.toUpperCase();
    const named = code && currencyNamed(code);
    if (code === undefined || named) return named;
    return this.refuse(
      row,
      field,
      'unknown_currency',
      t('"{code}" is not a currency. Use a code such as EUR.', { code: code.slice(0, 40) }),
    );
  }

  /** `60x40x30`, `L60 × W40 × H30 cm`. A unit at the end is that of all three. */
  #size(row: TableRow, field: string): (number | undefined)[] {
    const text = this.raw(row, field);
    if (text === undefined) return [];
    if (meansNoNumber(text))
      return [this.note(row, field, 'no_number', t('"{text}" was read as an empty cell.', { text }))];
    const parts = text
      .split(/\s*[x×*]\s*/i)
      .map((part) => part.replace(/^\(?[lwdh]\)?[\s:.]*|\s*\(?[lwdh]\)?(?=\s*(mm|cm|in)?$)/gi, ''));
    if (parts.length !== 3)
      return [
        this.refuse(
          row,
          field,
          'not_a_size',
          t('"{text}" is not three measures, such as 60x40x30.', { text: text.slice(0, 40) }),
        ),
      ];
    const unit = /[a-z"]+$/i.exec(parts[2] ?? '')?.[0] ?? '';
    return parts.map((part) =>
      readMeasure(this, row, field, {
        as: field,
        unit: this.#unitIn(row, field),
        part: /\d$/.test(part) ? part + unit : part,
      }),
    );
  }

  /** From one cell or from three. */
  sides(row: TableRow, [size, ...fields]: [string, string, string, string]) {
    const joined = this.#size(row, size);
    const [lengthCm, widthCm, heightCm] = fields.map((field, index) => {
      const own = this.measure(row, field);
      const value = own ?? joined[index];
      if (value === undefined || (value > 0 && value <= 1e5)) return value;
      return this.refuse(
        row,
        own === undefined ? size : field,
        'not_a_size',
        t('{value} cm is no size. Leave the cell empty if it is not known.', { value }),
      );
    });
    return { lengthCm, widthCm, heightCm };
  }

  /** Suppliers give a carton's net and gross weight, from which follow that of a piece and the tare. */
  packing(row: TableRow): Pick<VariationRow, 'packing' | 'netWeightKg'> {
    const piecesPerCarton = this.count(row, 'Pieces per carton');
    const cartonNet = this.measure(row, 'Carton net weight');
    const pieceNet = this.measure(row, 'Net weight');
    const net =
      cartonNet ??
      (pieceNet === undefined || piecesPerCarton === undefined ? undefined : pieceNet * piecesPerCarton);
    const gross = this.measure(row, 'Carton gross weight');
    const tare =
      gross === undefined || net === undefined ? undefined : new Big(gross).minus(net).round(6).toNumber();
    if (tare !== undefined && tare < 0)
      this.refuse(
        row,
        'Carton gross weight',
        'bad_packing',
        t('The gross weight is less than the net weight of a carton, {net} kg. Is one of them per piece?', {
          net,
        }),
      );
    if (cartonNet !== undefined && pieceNet === undefined && piecesPerCarton === undefined)
      this.refuse(
        row,
        'Carton net weight',
        'bad_packing',
        t('The weight of a carton says nothing about a piece without the pieces per carton.'),
      );

    const hasCartons = this.#cartonFields.some((field) => this.raw(row, field));
    const cartons = (hasCartons ? this.#cartons : []).map((carton, index) => ({
      ...this.sides(row, [`${carton} size`, `${carton} length`, `${carton} width`, `${carton} height`]),
      tareKg: this.measure(row, `${carton} tare`) ?? (index === 0 ? tare : undefined),
      label: this.name(row, `${carton} label`),
      typeName: this.name(row, `${carton} type`),
      netShare: this.figure(row, `${carton} net share`, /^%$/, 'decimals'),
      mayLie: this.yesNo(row, `${carton} may lie`),
      maxOnTop: this.figure(row, `${carton} max on top`, /^cartons?$/i, 'count'),
    }));
    const given = cartons.slice(
      0,
      cartons.findLastIndex((carton) => Object.values(carton).some((value) => value !== undefined)) + 1,
    );
    const styleName = this.name(row, 'Packing style');
    // In a price list without the cartons' size, their count serves only to work out the weight of a piece.
    const count =
      this.layout === 'other' &&
      cartonNet !== undefined &&
      !this.has('Carton size') &&
      !this.has('Carton length')
        ? undefined
        : piecesPerCarton;
    return {
      netWeightKg: pieceNet ?? (cartonNet && piecesPerCarton && cartonNet / piecesPerCarton),
      packing:
        given.length > 0 || count !== undefined || styleName !== undefined
          ? { styleName, piecesPerCarton, cartons: given }
          : undefined,
    };
  }
}
