import type { Image } from '@varia/core/catalogue/product.ts';
import { formatMoney, formatNumber, formatSize } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Presentation } from '@varia/core/pricing/presentation.ts';
import type { VariationOption } from '@varia/core/pricing/variation.ts';
import { PriceBreaks } from '@varia/picker/browse/price-breaks.tsx';
import { ExclusiveBadge } from '@varia/ui/catalogue/exclusive-badge.tsx';
import { Gallery } from '@varia/ui/catalogue/gallery.tsx';
import { Swatch } from '@varia/ui/catalogue/swatch.tsx';
import { Radio } from '@varia/ui/controls/radio.tsx';
import { useState, type ReactNode } from 'react';
import { FileLink } from '../../catalogue/files/file-parts.tsx';
import styles from './presentation.module.css';

interface ProductViewProps {
  product: Presentation;
  /** Above the page. */
  lead: ReactNode;
  toggles: (option: VariationOption) => ReactNode;
}

/** The variation with this value that keeps most of the others. */
function closestWith(
  valueId: number,
  options: VariationOption[],
  current: VariationOption,
): VariationOption | undefined {
  const shared = ({ valueIds }: VariationOption) =>
    valueIds.filter((id) => current.valueIds.includes(id)).length;
  return options
    .filter(({ valueIds }) => valueIds.includes(valueId))
    .toSorted((a, b) => shared(b) - shared(a))[0];
}

function factsOf({ sku, barcode, size, netWeightKg, minimumOrderQuantity, unit }: VariationOption) {
  const facts = {
    SKU: sku,
    [t('Size')]: size && formatSize(size),
    [t('Net weight')]: netWeightKg !== null && `${formatNumber(netWeightKg)} kg`,
    [t('Minimum order')]: minimumOrderQuantity && `${formatNumber(minimumOrderQuantity)} ${unit}`,
    [t('Barcode')]: barcode,
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? { name, value } : []));
}

export function ProductView({ product, lead, toggles }: ProductViewProps) {
  const { variationDetailOptions: options, variationTypes, images } = product;
  const [{ optionId, browsed }, setView] = useState<{ optionId?: string; browsed?: Image }>({});
  const option = options.find(({ id }) => id === optionId) ?? options[0];
  const shown = browsed ?? option?.image ?? images[0] ?? product.image;

  return (
    <div className={styles.page}>
      <div className={styles.lead}>{lead}</div>
      <Gallery images={images} shown={shown} onShow={(image) => setView({ optionId, browsed: image })} />
      <div className={styles.about}>
        <header>
          <h1>{product.name}</h1>
          {product.isExclusive && <ExclusiveBadge />}
          {option && (
            <output aria-label={t('Price')}>
              {option.price === null ? t('Price on request') : formatMoney(option.price, option.currency)}
              {option.breaks && <PriceBreaks option={option} quantity={undefined} />}
            </output>
          )}
        </header>
        {product.description && <p>{product.description}</p>}
        {option &&
          variationTypes.map(({ id: typeId, name, values }) => (
            <fieldset key={typeId} className={styles.values}>
              <legend>{name}</legend>
              {values.map(({ id, name: label, swatch }) => (
                <label key={id}>
                  <Radio
                    name={`type-${typeId}`}
                    checked={option.valueIds.includes(id)}
                    onChange={() => setView({ optionId: closestWith(id, options, option)?.id })}
                  />
                  <Swatch colour={swatch} />
                  {label}
                </label>
              ))}
            </fieldset>
          ))}
        {option && <div className={styles.toggles}>{toggles(option)}</div>}
        <dl className={styles.facts} aria-label={t('Specifications')}>
          {[...(option ? factsOf(option) : []), ...product.specifications].map(({ name, value }, index) => (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {product.files.length > 0 && (
          <ul aria-label={t('Files')}>
            {product.files.map((file) => (
              <li key={file.id}>
                <FileLink file={file} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
