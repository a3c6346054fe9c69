"The server's side of Add from Varia. custom.js calls it in the user's own session."
import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from trytond.config import config
from trytond.exceptions import UserError
from trytond.pool import Pool, PoolMeta
from trytond.rpc import RPC
from trytond.transaction import Transaction


def product_of(item):
    product = Pool().get('product.product').varia_find(item['id'])
    if not product:
        raise UserError(f"{item['sku']} has not reached Tryton yet. Confirm again in a minute.")
    return product


def varia_id_of(line):
    "None for a line that Varia does not know, or that is in another unit."
    product = line.product
    if not product or not product.varia_id or line.varia_part or line.unit != product.default_uom:
        return None
    return line.varia_id if product.varia_id.startswith('other-') else product.varia_id


def changed_at(line):
    return (line.write_date or line.create_date).isoformat()


class Sale(metaclass=PoolMeta):
    __name__ = 'sale.sale'

    @classmethod
    def __setup__(cls):
        super().__setup__()
        cls.__rpc__['varia_options'] = RPC(instantiate=0)
        cls.__rpc__['varia_token'] = RPC(instantiate=0)
        cls.__rpc__['varia_take'] = RPC(readonly=False, instantiate=0)

    def varia_check(self):
        Pool().get('ir.model.access').check(self.__name__, 'write')
        if self.state != 'draft':
            raise UserError("Only a draft can be changed.")
        if self.varia_id:
            raise UserError(f"This sale follows {self.description} in Varia. Change that order.")

    def varia_options(self):
        self.varia_check()
        bundles = [line.varia_id for line in self.lines if line.varia_id and not line.varia_part and any(
                part.varia_part and part.varia_id == line.varia_id for part in self.lines)]
        if len(bundles) > len(set(bundles)):
            raise UserError("A bundle is on this sale twice. Delete one of its lines, and raise the other in Varia.")
        return {
            'openedAt': max(map(changed_at, self.lines), default=''),
            'url': config.get('varia', 'url'),
            'title': self.party.rec_name,
            'customer': self.party.code,
            'currency': self.currency.code,
            'selection': [{
                    'id': varia_id_of(line),
                    'sku': line.product.code or line.summary,
                    'quantity': line.quantity,
                    'price': str(line.unit_price),
                    # A price that somebody has typed stays. One that Varia gave follows the quantity.
                    'priceSource': 'catalogue' if line.unit_price == line.varia_price else 'given',
                    'meta': line.id,
                    } for line in self.lines if varia_id_of(line)],
            }

    def varia_token(self):
        "The key stays on this server. The browser gets a short-lived token for this user and this sale's customer."
        self.varia_check()
        user = Pool().get('res.user')(Transaction().user)
        request = Request(
            f"{config.get('varia', 'url')}/api/embed-tokens",
            # The prefix keeps Tryton's users, such as admin, apart from Varia's own.
            json.dumps({'username': f'tryton.{user.login}', 'customer': self.party.code}).encode(),
            {'authorization': f"Bearer {config.get('varia', 'erp_key')}", 'content-type': 'application/json'})
        try:
            with urlopen(request, timeout=10) as answer:
                return json.load(answer)['token']
        except HTTPError as refusal:
            hint = "" if refusal.code == 401 else " A new customer reaches Varia with the next sync."
            raise UserError(f"Varia says: {json.load(refusal)['message']}{hint}") from refusal
        except OSError as failure:
            raise UserError("Varia cannot be reached.") from failure

    def varia_take(self, items, untouched_ids, opened_at):
        "The items replace Varia's lines, but for those that the picker could not take. A second call changes nothing."
        Line = Pool().get('sale.line')
        self.varia_check()
        replaced = [line for line in self.lines if varia_id_of(line) and line.id not in untouched_ids]
        for line in replaced:
            user = line.write_uid or line.create_uid
            if changed_at(line) > opened_at and user.id != Transaction().user:
                raise UserError(f"{user.name} has changed this sale's lines meanwhile. Close this, and open it again.")
        present = {varia_id_of(line): line for line in reversed(replaced)}
        lines = []
        for item in items:
            line, *parts = Line.varia_lines(self, item, product_of)
            stored = present.get(item['id'])
            if stored:
                # Its description, taxes and note stay as they are.
                stored.quantity = line.quantity
                stored.unit_price = line.unit_price
                stored.varia_id = line.varia_id
                stored.varia_price = getattr(line, 'varia_price', None)
            lines += [stored or line, *parts]
        kept = {line.id for line in lines}
        renewed = {item['id'] for item in items} | set(present)
        Line.delete([line for line in replaced if line.id not in kept] + [
                line for line in self.lines if line.varia_part and line.varia_id in renewed])
        Line.save(lines)
