#include "engine/network/auth.h"
#include "tests/support/suite.h"

using namespace quadwell::network;

namespace {

/// The inputs of the ristretto255 test vector in the appendix of draft-irtf-cfrg-cpace-21.
CPace::Parameters getDraftParameters()
{
    return {"Password", QByteArray::fromHex("0b415f696e69746961746f720b425f726573706f6e646572"),
            QByteArray::fromHex("7e4b4791d6a8ef019b936c79fb7f2c57"), "ADa", "ADb"};
}

CPace createDraftParty(CPace::Role role)
{
    return {role, getDraftParameters(),
            QByteArray::fromHex(
                role == CPace::Role::Initiator
                    ? "da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"
                    : "d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d")};
}

CPace::Output computeOutputOrEmpty(const CPace &party, const CPace &peer)
{
    return party.computeOutput(peer.publicShare()).value_or(CPace::Output{});
}

} // namespace

class CPaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesDraftTestVector()
    {
        const CPace initiator = createDraftParty(CPace::Role::Initiator);
        const CPace responder = createDraftParty(CPace::Role::Responder);
        QCOMPARE(initiator.publicShare().toHex(),
                 "d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157");
        QCOMPARE(responder.publicShare().toHex(),
                 "3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258");
        const QByteArray expectedKey =
            "b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
            "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447";
        QCOMPARE(computeOutputOrEmpty(initiator, responder).sessionKey.toHex(), expectedKey);
        QCOMPARE(computeOutputOrEmpty(responder, initiator).sessionKey.toHex(), expectedKey);
    }

    void rejectsDraftInvalidPoints()
    {
        const CPace party = createDraftParty(CPace::Role::Initiator);
        const QByteArray valid =
            QByteArray::fromHex("2c3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c");
        const QByteArray invalid =
            QByteArray::fromHex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c");
        QVERIFY(party.computeOutput(valid).has_value());
        for (const QByteArray &share :
             {invalid, QByteArray(32, '\0'), valid.first(31), QByteArray()})
            QVERIFY2(!party.computeOutput(share), share.toHex());
    }

    /// The draft has no vectors for these. The expected values come from Python's hashlib and hmac.
    void tagsAndDerivedKeysAreStable()
    {
        const CPace::Output output = computeOutputOrEmpty(createDraftParty(CPace::Role::Initiator),
                                                          createDraftParty(CPace::Role::Responder));
        const HandshakeKeys keys{output.sessionKey};
        QCOMPARE(output.ownTag.first(16).toHex(), "30478d28d83ae3b214295e91f4a3eb62");
        QCOMPARE(output.expectedPeerTag.first(16).toHex(), "e927a7da291676f8878caae9cb70407d");
        QCOMPARE(keys.deriveGuestStreamKey().first(16).toHex(), "2eed821d9f19db7ebc2f1829a20062e0");
        QCOMPARE(keys.deriveHostStreamKey().first(16).toHex(), "486a2222e8448a652db52a5a3ff1b296");
        QCOMPARE(keys.deriveResumeKey().first(16).toHex(), "cf49588c2075ba8935eff4022d2187a6");
        QCOMPARE(keys.deriveMatchSecret(1).first(16).toHex(), "1ce3f1ba647806e0bb5d50b7d34a7612");
    }

    void everyParameterAffectsKey()
    {
        using Parameters = CPace::Parameters;
        for (const auto field :
             {&Parameters::password, &Parameters::channelId, &Parameters::sessionId,
              &Parameters::initiatorData, &Parameters::responderData}) {
            Parameters changed = getDraftParameters();
            changed.*field += 'x';
            const CPace initiator(CPace::Role::Initiator, getDraftParameters());
            const CPace responder(CPace::Role::Responder, changed);
            QCOMPARE_NE(computeOutputOrEmpty(initiator, responder).sessionKey,
                        computeOutputOrEmpty(responder, initiator).sessionKey);
        }
    }

    /// If it were, a recorded share could be compared with the share of each possible code.
    void shareIsNotDeterminedByParameters()
    {
        QCOMPARE_NE(CPace(CPace::Role::Initiator, getDraftParameters()).publicShare(),
                    CPace(CPace::Role::Initiator, getDraftParameters()).publicShare());
    }
};

QUADWELL_SUITE(CPaceTest)
#include "cpace_test.moc"
