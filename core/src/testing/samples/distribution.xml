<soap:Envelope xmlns:soap="http://www.w3.org/2003/05/soap-envelope">
  <soap:Body>
    <retDistDFeInt xmlns="http://www.portalfiscal.inf.br/nfe" versao="1.01">
      <cStat>138</cStat><xMotivo>Documento localizado</xMotivo><ultNSU>000000000000042</ultNSU><maxNSU>000000000000050</maxNSU>
      <loteDistDFeInt>
        <docZip NSU="000000000000041" schema="resNFe_v1.01.xsd">H4sIAAAAAAAAAwMAAAAAAAAAAAA=</docZip>
        <docZip NSU="000000000000042" schema="procNFe_v4.00.xsd"/>
      </loteDistDFeInt>
    </retDistDFeInt>
  </soap:Body>
</soap:Envelope>
