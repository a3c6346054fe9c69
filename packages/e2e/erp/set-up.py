"Gives a new Tryton database what a firm has: a company, its accounts, a tax, and a few users and parties."
import sys
from datetime import date
from decimal import Decimal

from trytond.config import config

config.update_etc(sys.argv[1])

from trytond.pool import Pool
from trytond.transaction import Transaction

pool = Pool('erp')
Pool.start()
pool.init()


def add(model, **values):
    return pool.get(model).create([values])[0]


with Transaction().start('erp', 0) as transaction:
    dollar, *_ = [
        add('currency.currency', name=code, code=code, symbol=code, rates=[('create', [{'rate': 1, 'date': date(2000, 1, 1)}])])
        for code in ['USD', 'EUR', 'GBP']]
    company = add('company.company', party=add('party.party', name="Oakmere").id, currency=dollar.id)
    with transaction.set_context(company=company.id):
        def account(name, **kind):
            type_ = add('account.account.type', name=name, company=company.id, **kind)
            return add('account.account', name=name, type=type_.id, company=company.id).id

        receivable = account("Receivable", statement='balance', receivable=True)
        pool.get('account.account').write(pool.get('account.account').browse([receivable]), {'party_required': True})
        configuration = pool.get('account.configuration')(1)
        configuration.default_account_receivable = receivable
        configuration.save()
        owed = account("Tax", statement='balance')
        tax = add(
            'account.tax', name="VAT", description="VAT", type='percentage', rate=Decimal('0.1'),
            invoice_account=owed, credit_note_account=owed)
        category = add(
            'product.category', name='Varia', accounting=True, customer_taxes=[('add', [tax.id])],
            account_revenue=account("Sales", statement='income', revenue=True))
        unit = pool.get('ir.model.data').get_id('product', 'uom_unit')
        add(
            'product.template', name="Assembly", type='service', salable=True, default_uom=unit, sale_uom=unit,
            list_price=Decimal(50), account_category=category.id, products=[('create', [{'suffix_code': 'FIT'}])])
        add(
            'party.party', name="Birch Interiors", code='BIRCH', categories=[('create', [{'name': 'Customer'}])],
            addresses=[('create', [{'street': "1 High Street"}])])
        add('party.party', name="A supplier")

    def user(login, *groups):
        ids = [pool.get('ir.model.data').get_id(*group.split('.')) for group in groups]
        add(
            'res.user', name=login, login=login, password=sys.argv[2], groups=[('add', ids)],
            companies=[('add', [company.id])], company=company.id)

    user('seller', 'sale.group_sale')
    user('guest')
    user('sync', 'sale.group_sale', 'product.group_product_admin', 'party.group_party_admin')
