"Tryton owns the customers. A party's code is their code in Varia too."
from trytond.exceptions import UserError
from trytond.pool import Pool, PoolMeta
from trytond.rpc import RPC
from trytond.transaction import Transaction


class Party(metaclass=PoolMeta):
    __name__ = 'party.party'

    @classmethod
    def __setup__(cls):
        super().__setup__()
        cls.__rpc__['varia_customers'] = RPC()
        cls.__rpc__['varia_replaced'] = RPC()

    @classmethod
    def varia_buyers(cls):
        "The parties in the category Customer, and those who have a sale."
        sales = Pool().get('sale.sale').search_read([], fields_names=['party'])
        ids = list({sale['party'] for sale in sales})
        with Transaction().set_context(active_test=False):
            return cls.search(
                [('replaced_by', '=', None), ['OR', ('categories.name', '=', 'Customer'), ('id', 'in', ids)]],
                order=[('id', 'ASC')])

    @classmethod
    def varia_customers(cls):
        "As Varia's upsert takes them. There no two have the same name."
        items = {}
        for item in (party.varia_item() for party in cls.varia_buyers()):
            if item['name'].casefold() in items:
                item['name'] += f" ({item['code']})"
            items[item['name'].casefold()] = item
        return list(items.values())

    @classmethod
    def varia_replaced(cls):
        with Transaction().set_context(active_test=False):
            parties = cls.search([('replaced_by', '!=', None)])
        return [{'erpId': str(party), 'heir': party.varia_heir().varia_item()} for party in parties]

    def varia_heir(self):
        return self.replaced_by.varia_heir() if self.replaced_by else self

    def varia_item(self):
        item = {
            'erpId': str(self),
            'code': self.code,
            'name': self.name or self.code,
            'status': 'active' if self.active else 'archived',
            }
        address = self.address_get(type='invoice')
        if address and address.full_address:
            item['address'] = address.full_address
        if self.tax_identifier:
            item['taxNumber'] = self.tax_identifier.code
        return item

    @classmethod
    def varia_party(cls, customer):
        "The party of one of Varia's customers. One who was added there is added here."
        model, _, number = (customer['erpId'] or '').partition(',')
        key = ('id', '=', int(number)) if model == cls.__name__ else ('code', '=', customer['code'])
        with Transaction().set_context(active_test=False):
            for party in cls.search([key]):
                if model == cls.__name__ or party.name == customer['name'] or party in cls.varia_buyers():
                    return party.varia_heir()
                raise UserError(f"In Tryton {party.name} has the code {party.code}. Give {customer['name']} another.")
        party = cls(code=customer['code'], name=customer['name'], addresses=[{'street': customer['address']}])
        party.save()
        return party
