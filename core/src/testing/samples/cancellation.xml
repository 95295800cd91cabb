<procEventoNFe xmlns="http://www.portalfiscal.inf.br/nfe" versao="1.00">
  <evento><infEvento><tpAmb>1</tpAmb><chNFe>35260311222333000181550010000048211123456783</chNFe><tpEvento>110111</tpEvento></infEvento></evento>
  <retEvento><infEvento><tpAmb>1</tpAmb><cStat>135</cStat><chNFe>35260311222333000181550010000048211123456783</chNFe><tpEvento>110111</tpEvento></infEvento></retEvento>
</procEventoNFe>
