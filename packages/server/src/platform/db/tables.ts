import type { PlainProductFields, PlainVariationFields } from '@varia/core/catalogue/product-fields.ts';
import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import type { Permission } from '@varia/core/platform/api/permissions.ts';
import type { Generated } from 'kysely';
import type { Packed, Flag, Millionths, Timestamp } from './column-types.ts';
import type { ListingTables } from './listing-tables.ts';

type Json = string;
type Status = 'active' | 'archived';

interface Versioned {
  version: number;
  createdAt: Timestamp;
  updatedAt: Timestamp;
}

export interface NamedRow {
  id: number;
  name: string;
  /** `nameKey(name)`: what makes two names the same. */
  nameKey: string;
  searchText: string;
  status: Status;
  version: number;
}

interface ProductColumns extends PlainProductFields {
  code: string;
  name: string;
  description: string;
  status: ProductStatus;
  isExclusive: Flag;
  /** Whose exclusive it is, if one customer's. */
  exclusiveCustomerId: number | null;
  templateId: number | null;
  attributes: Json;
  segmentId: number | null;
  sourceId: number | null;
  supplierId: number | null;
  leftOut: Json;
  unitId: number;
}

interface VariationColumns extends PlainVariationFields {
  productId: number;
  /** Unique within the product. */
  position: number;
  sku: string;
  /** Comma-separated, one for each variation type of the product, in their order. */
  valueIds: string;
  price: Millionths | null;
  currency: string;
  /** Null for none. */
  priceRows: Json | null;
  materialWeights: Json | null;
  tareMaterials: Json | null;
  cost: Millionths | null;
  costCurrency: string;
  lengthCm: Millionths | null;
  widthCm: Millionths | null;
  heightCm: Millionths | null;
  netWeightKg: Millionths | null;
  packing: Json | null;
  imageId: number | null;
  status: Status;
}

interface ProductLink {
  productId: number;
  targetId: number;
  position: number;
}

export type Translatable = 'product' | 'category' | 'material' | 'unit' | 'variationType' | 'variationValue';

/** A customer's usual terms, or an order's own. */
type TradeTerms = Record<'tradeTerm' | 'port' | 'paymentTerms', string> & { contacts: Json };

export interface Tables extends ListingTables {
  counter: { name: string; value: number };
  setting: { name: string; value: string };

  apiKey: {
    id: number;
    access: 'read' | 'write';
    createdAt: Timestamp;
    lastUsedAt: Timestamp | null;
    isPaused: Flag;
  } & Record<'name' | 'nameKey' | 'hash' | 'createdBy', string> &
    Record<Permission, Flag>;
  /** Each record that the feed has ever had, at the id of the set of changes that last touched it. */
  feedEntry: {
    kind: 'product' | 'variation' | 'customer' | 'order' | 'invoice';
    id: string;
    position: number;
  };
  /** One row, which a restore replaces, so that an earlier cursor is known for what it is. */
  feedEpoch: { id: string };

  account: Versioned &
    Record<Permission, Flag> & {
      id: string;
      username: string;
      usernameKey: string;
      name: string;
      passwordHash: string | null;
      /** Made by the first start or by an admin, and so entitled to an admin name. */
      mayBeAdmin: Flag;
      fromErp: Flag;
      language?: string | null;
      status: 'pending' | 'active' | 'disabled';
      lastLoginAt: Timestamp | null;
    };
  session: {
    id: string;
    accountId: string;
    createdAt: Timestamp;
    expiresAt: Timestamp;
    /** `full` is a login, and the others are single sign-on. */
    scope: 'full' | 'picker' | 'allCustomers';
    /** In the scope `picker`, the customer that every read is held to. Without one it reads list prices. */
    customerId: number | null;
    isClosed: Flag;
  };
  linkGroup: NamedRow & { links: Json; memberIds: Json };
  registrationAttempt: { address: string; at: Timestamp };
  loginAttempt: { id: string; address: string; usernameHash: string; at: Timestamp };

  category: NamedRow & { parentId: number | null };
  material: NamedRow & Record<'scientificName' | 'countryOfHarvest', Generated<string>>;
  unit: NamedRow & { decimals: Generated<number> };
  tag: NamedRow;
  segment: NamedRow;
  source: NamedRow;
  supplier: NamedRow & { address: string; leadTimeDays: number | null; contacts: Json };
  template: NamedRow & { typeIds: Json; attributes: Json };
  currency: NamedRow & {
    code: string;
    digits: number;
    isBase: Flag;
    rate: string | null;
    perBase: string | null;
    rateDate: string | null;
  };
  language: NamedRow & { code: string; isDefault: Flag };
  translation: {
    entity: Translatable;
    entityId: number;
    languageId: number;
    name: string;
    description: string | null;
  };
  customer: NamedRow &
    TradeTerms &
    Record<'consignee' | 'notifyParty' | 'shippingMarks' | 'taxNumber' | 'eori', string> & {
      usesImperial: Flag;
      code: string;
      codeKey: string;
      erpId: string | null;
      address: string;
      currency: string | null;
      languageId: number | null;
      /** A decimal: what is added to list prices, in percent. */
      pricePercent: string;
    };
  /** An item is a variation or a bundle, by its id as an option. A row whose item has been deleted is passed over. */
  customerItem: { customerId: number; itemId: string; number: string; numberKey: string };
  agreedPrice: {
    /** It stays with the row when its quantity or currency is changed. */
    id: string;
    customerId: number;
    variationId: string;
    currency: string;
    minQuantity: Millionths;
    price: Millionths;
  };
  variationType: NamedRow;
  variationValue: NamedRow & { typeId: number; code: string; swatch: string | null; position: number };

  image: {
    id: number;
    fileName: string;
    contentHash: string;
    searchText: string;
    width: number;
    height: number;
    createdAt: Timestamp;
  };

  product: Versioned & ProductColumns & { id: number; codeKey: string };
  productCategory: ProductLink;
  productMaterial: ProductLink;
  productVariationType: ProductLink;
  productImage: ProductLink;
  productTag: ProductLink;
  variation: Versioned & VariationColumns & { id: string; skuKey: string; searchText: string };

  cartonType: NamedRow & { board: string; pricePerM2: string; currency: string } & Record<
      'lengthAllowanceCm' | 'heightAllowanceCm' | 'lengthCm' | 'widthCm' | 'heightCm' | 'tareKg',
      Json
    >;
  partialCost: NamedRow & { basis: string; rate: string; currency: string; supplierId: number | null };
  packingStyle: NamedRow & { partialCostIds: Json };
  containerType: NamedRow & { loadableCbm: Json; clearanceMm: Generated<number> } & Record<
      'lengthMm' | 'widthMm' | 'heightMm' | 'doorWidthMm' | 'doorHeightMm' | 'payloadKg',
      number
    >;
  bundle: NamedRow & {
    code: string;
    codeKey: string;
    imageId: number | null;
    pricing: string;
    discountPercent: string | null;
    fixedPrice: string | null;
    currency: string;
  };
  bundlePart: { bundleId: number; variationId: string; quantity: Millionths; position: number };
  /** A document's name is its number. */
  packingList: NamedRow &
    Record<
      | 'date'
      | 'invoiceNumber'
      | 'shipper'
      | 'consignee'
      | 'notifyParty'
      | 'portOfLoading'
      | 'portOfDischarge'
      | 'shippingMarks'
      | 'vessel'
      | 'bookingNumber'
      | 'billOfLading',
      string
    > & { orderId: number | null; isCancelled: Flag } & Record<
      'etd' | 'eta' | 'shippedOn' | 'labelsPrintedOn',
      string | null
    > &
    Record<'containers' | 'materials' | 'loadPlan' | 'terms' | 'summary', Json>;
  /** A row without a snapshot is a further share of the line before it. */
  packingLine: {
    listId: number;
    position: number;
    orderLineId: number | null;
    variationId: string | null;
    sku: string;
    quantity: number;
    snapshot: Json | null;
    /** Customs would miss something in it. This is kept up only until its list has shipped. */
    lacksData: Generated<Flag>;
  };
  /** The orders whose lines a packing list has. */
  packedOrder: { listId: number; orderId: number };
  /** A buyer's link: to a range of products, or with `orderId` to one order. Its token is derived from `seed`. */
  offer: Record<'id' | 'customerId' | 'products' | 'variations' | 'wrongPins' | 'visits', number> &
    Record<'seed' | 'hash' | 'customerName' | 'currency' | 'validUntil' | 'message' | 'createdBy', string> &
    Record<'revokedAt' | 'firstOpenedAt' | 'lastOpenedAt', Timestamp | null> & {
      orderId: number | null;
      ownerId: string | null;
      pinHash: string | null;
      isPaused: Flag;
      createdAt: Timestamp;
    };
  /** An offer's range. `price` is a `ShownPrice` as JSON, and holds only for this unit. */
  offerPrice: {
    offerId: number;
    variationId: string;
    unitId: number;
    price: string;
    buyerItem: string | null;
  };
  /** It outlasts its order, so that the buyer can still read what they sent. */
  buyerReply: Record<'id' | 'offerId' | 'orderId', number> &
    Record<'orderName' | 'name' | 'note', string> &
    Record<'draftKey' | 'fingerprint' | 'sent', string | null> & {
      kind: 'sent' | 'accepted' | 'declined';
      revision: number | null;
      at: Timestamp;
      isNew: Flag;
    };
  /** `otherOrders` are the numbers, as JSON, of those that the paper also showed when it was released. */
  releasedPaper: { orderId: number; kind: 'invoice' | 'packing-list'; paperId: number; otherOrders: string };

  savedOrder: NamedRow &
    TradeTerms &
    Record<'customerId' | 'revision' | 'amendment' | 'targetCount', number> &
    Record<
      | 'stage'
      | 'progress'
      | 'date'
      | 'reference'
      | 'notes'
      | 'internalNotes'
      | 'letterOfCredit'
      | 'targetContainer'
      | 'loadPlan'
      | 'clauses'
      | 'bankDetails'
      | 'currency'
      | 'discountKind'
      | 'customerName'
      | 'customerAddress',
      string
    > &
    Record<
      | 'validUntil'
      | 'discount'
      | 'shipFrom'
      | 'shipBy'
      | 'tolerancePercent'
      | 'depositPercent'
      | 'ownerId'
      | 'closedOn',
      string | null
    > &
    Record<'charges' | 'terms' | 'summary', Json>;
  /** `snapshot` has the line's other fields. */
  orderLine: {
    id: number;
    orderId: number;
    position: number;
    itemId: string;
    quantity: number;
    price: string | null;
    snapshot: Json;
  };
  /** `paper` is all that is needed to print it as it was. Number 0 is the order as it was first confirmed. */
  orderRevision: {
    orderId: number;
    number: number;
    amendment: number | null;
    issuedAt: Timestamp;
    issuedBy: string;
    summary: Json;
    paper: Packed;
  };
  /**
   * What a line of a confirmed order sold for and cost, in the base currency. A figure that is not known is null.
   * `share` is how much of the line counts: all of it, unless its remainder has been closed.
   */
  soldLine: Record<'orderId' | 'lineId' | 'productId' | 'share', number> &
    Record<'amount' | 'unshipped' | 'goodsCost' | 'fullCost', string | number | null>;
  orderAttachment: { uploadId: number; orderId: number };
  /** `paper` has its words and figures as they are printed, and the name of its logo. */
  invoice: Record<'id' | 'packingListId' | 'customerId', number> &
    Record<
      | 'number'
      | 'numberKey'
      | 'searchText'
      | 'date'
      | 'currency'
      | 'total'
      | 'deposit'
      | 'balanceDue'
      | 'issuedAt'
      | 'issuedBy',
      string
    > &
    Record<'voidedAt' | 'voidedBy' | 'voidReason', string | null> & { paper: Json };
  invoiceBill: { invoiceId: number; orderId: number; bill: Json };
  /** The pictures on issued papers, whose files outlast the library's entry. A name is the id that a file name starts with. */
  printedImage: { name: string };

  /** `owner` is the identity of the caller who sent it. */
  upload: { id: number; key: string; fileName: string; bytes: number; createdAt: string; owner: string };
  /** What a file held before it was replaced. */
  earlierContent: {
    id: number;
    fileId: number;
    uploadId: number;
    expiresOn: string | null;
    replacedAt: Timestamp;
    replacedBy: string;
  };
  productFile: NamedRow & { uploadId: number; expiresOn: string | null };
  coveredProduct: { fileId: number; productId: number };
  catalogue: NamedRow & {
    template: number;
    title: string;
    showsPrices: Flag;
    spellsOutDates: Flag;
    paper: string;
    accent: string;
  } & Record<'productIds' | 'leftOutIds' | 'greeting', Json> &
    Record<'customerId' | 'greetingFor' | 'languageId' | 'logoId' | 'coverImageId', number | null> &
    Record<'currency' | 'markupPercent' | 'validUntil', string | null>;

  importLayout: { signature: string; targets: Json; choices: Json };
  fileEncoding: { signature: string; encoding: string; letters: Generated<string> };
  /** Its id is that of its set of changes. */
  importRun: { id: number; summary: Json; undoneAt: Timestamp | null };

  changeSet: {
    id: number;
    at: Timestamp;
    actor: string;
    action: string;
    fileName: string | null;
    canUndo: Flag;
  };
  changeRecord: {
    id: number;
    changeSetId: number;
    entity: string;
    entityId: string;
    /** Whose history it is in. */
    productId: number | null;
    label: string;
    searchText: string;
    before: string | null;
    after: string | null;
    /** Set where an undo took this change back and left others of its set. */
    isUndone: Generated<Flag>;
  };
  /** A record's `before` and `after` as a pair, which take `bytes` when they are unpacked. The record itself has `{}` for each. */
  packedChange: { id: number; bytes: number; sides: Packed };
  /** The keys are ids, or codes for the entity `currencyCode`. The merge came after every set of changes before `changeSetId`. */
  mergedEntry: { changeSetId: number; entity: string; fromKey: string; intoKey: string };
  /** What a call with an `Idempotency-Key` answered. */
  keptAnswer: { key: string; fingerprint: string; at: Timestamp; answer: Packed };
}
