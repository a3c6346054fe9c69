import type { Image } from '@varia/core/catalogue/product.ts';
import { downloadOfferedFile, getOfferedProduct } from '@varia/core/contract/buyer.ts';
import { hold } from '@varia/core/picking/selection/lists.ts';
import { formatMoney, formatNumber, formatPieces, formatSize } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { priceAt } from '@varia/core/pricing/line-price.ts';
import type { Presentation } from '@varia/core/pricing/presentation.ts';
import { linkOption } from '@varia/core/pricing/variation-list.ts';
import type { VariationOption } from '@varia/core/pricing/variation.ts';
import type { ContainerSize } from '@varia/core/trade/shipping/containers.ts';
import { PriceBreaks } from '@varia/picker/browse/price-breaks.tsx';
import { OptionQuantity } from '@varia/picker/selection/option-quantity.tsx';
import { useLine } from '@varia/picker/selection/use-lists.ts';
import { Gallery } from '@varia/ui/catalogue/gallery.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Select } from '@varia/ui/controls/select.tsx';
import { saveFile } from '@varia/ui/data/save-file.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { LoadFailed } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { useState } from 'react';
import styles from '../parts/buyer.module.css';
import { DownloadButton } from '../parts/download-button.tsx';
import { pricedFor, scope } from '../parts/draft.ts';
import { Facts } from '../parts/facts.tsx';
import { closeDialog } from '../parts/screens.ts';
import { inContainer, packedAs } from './shipping-facts.tsx';

function factsOf(option: VariationOption, sizes: ContainerSize[]) {
  const { sku, buyerItem, size, netWeightKg, minimumOrderQuantity: quantity } = option;
  return [
    { name: 'SKU', value: sku },
    { name: t('Your item number'), value: buyerItem },
    { name: t('Size'), value: size && formatSize(size) },
    { name: t('Net weight'), value: netWeightKg === null ? null : `${formatNumber(netWeightKg)} kg` },
    { name: t('Minimum order'), value: quantity ? formatPieces([{ ...option, quantity }]) : null },
    { name: t('Packed'), value: packedAs(option) },
    { name: t('Containers'), value: sizes.flatMap((each) => inContainer(option, each) ?? []).join('\n') },
  ];
}

function Ordering({ product, option }: { product: Presentation; option: VariationOption }) {
  const quantity = useLine(option.id, 'order')?.quantity;
  const { price, currency } = priceAt(option, quantity ?? 1);
  return (
    <div className={styles.ordering}>
      <div>
        <strong>{price === null ? t('No price') : formatMoney(price, currency)}</strong>
        {option.breaks && <PriceBreaks option={option} quantity={quantity} />}
      </div>
      <OptionQuantity
        key={option.id}
        option={hold(linkOption(option, product), pricedFor)}
        listName="order"
      />
    </div>
  );
}

function Product({ product, sizes }: { product: Presentation; sizes: ContainerSize[] }) {
  const { id, variationDetailOptions: options, images, files } = product;
  const [{ optionId, browsed }, setView] = useState<{ optionId?: string; browsed?: Image }>({});
  const option = options.find((each) => each.id === optionId) ?? options[0];
  const shown = browsed ?? option?.image ?? images[0] ?? product.image;
  return (
    <div className={styles.product}>
      <Gallery images={images} shown={shown} onShow={(image) => setView({ optionId, browsed: image })} />
      <div className={styles.stack}>
        {option && options.length > 1 && (
          <Select
            label={t('Variation')}
            choices={options.map((each) => ({
              value: each.id,
              label: Object.values(each.options).join(' · '),
            }))}
            value={option.id}
            onChange={(chosen) => setView({ optionId: chosen })}
          />
        )}
        {option && <Ordering product={product} option={option} />}
        {product.description && <p className={styles.text}>{product.description}</p>}
        <Facts facts={[...(option ? factsOf(option, sizes) : []), ...product.specifications]} />
        <div className={styles.buttons}>
          {files.map((file) => (
            <DownloadButton
              key={file.id}
              label={file.name}
              save={() => saveFile(downloadOfferedFile, { id, fileId: file.id }, file.fileName)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

export function ProductDialog({ id, sizes }: { id: number; sizes: ContainerSize[] }) {
  const { data: product, error, refetch } = useAnswer(getOfferedProduct, { id, ...scope });
  return (
    <Dialog title={product?.name ?? t('Details')} size="huge" onDismiss={closeDialog}>
      {product && <Product product={product} sizes={sizes} />}
      {!product && error && (
        <LoadFailed
          title={t('The product could not be loaded')}
          error={error}
          onRetry={() => void refetch()}
        />
      )}
      {!product && !error && <Skeleton rows={2} height={200} />}
      <DialogActions>
        <Button onClick={closeDialog}>{t('Close')}</Button>
      </DialogActions>
    </Dialog>
  );
}
